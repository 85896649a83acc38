"""Grades and assignments in the forms that other systems take."""
