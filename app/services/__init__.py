"""What players can do. One transaction per action; plain values in, plain values out."""
