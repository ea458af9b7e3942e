"""Giving answers, with no screen: an action goes in, and what to show comes out."""
