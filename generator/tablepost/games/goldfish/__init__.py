"""Goldfish Hero (金魚勇者). Comments and refusals cite the rules by their numbers, G1 to G28."""
