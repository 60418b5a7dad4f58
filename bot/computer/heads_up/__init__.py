"""Play between two, from a solution of the game. All amounts in this package are in stakes unless named."""
