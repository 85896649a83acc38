"""How values are passed to a solution. Standard library only: children import it too."""
