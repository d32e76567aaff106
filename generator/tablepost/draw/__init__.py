"""Fonts, text setting, shapes, SVG, images, and PDF to PNG."""
