"""Faces for other people's machines: images, print shops' files and Tabletop Simulator.

Each format is a function from a `ExportJob` to files, made one at a time so that memory does not grow with the deck.
"""
