"""Draws the shapes, attrs and values that make programs and cases."""
