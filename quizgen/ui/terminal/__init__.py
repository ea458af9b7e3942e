"""Prompts and printing, around rules that know no screen."""
