"""A step as a document for one viewer, and the folder that it is written to."""
