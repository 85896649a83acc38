"""Ordinary interview problems with no groups, and the wrong solutions that people write."""

from tests.generation.sequences import SEQUENCES
from tests.generation.structures import STRUCTURES

PROBLEMS = SEQUENCES | STRUCTURES
