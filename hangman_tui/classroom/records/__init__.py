"""What is kept of a class: its pupils, its lessons, their rounds, and the marks that follow."""
