"""The pages under the teacher's link."""
