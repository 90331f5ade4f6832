"""The twelve figures of the court, and the parts that they are made of."""
