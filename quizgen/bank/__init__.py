"""YAML to checked, immutable templates and exams; selectors."""
