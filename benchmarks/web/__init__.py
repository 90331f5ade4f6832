"""The web server's benchmark. docs/performance.md gives its method and its latest figures."""
