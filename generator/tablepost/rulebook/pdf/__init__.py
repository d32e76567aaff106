"""A book as pages. Blocks are set as slices, which are then dealt out to pages and columns."""
