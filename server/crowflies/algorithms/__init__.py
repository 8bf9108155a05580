"""Pure searches and solvers: no game, no input or output."""
