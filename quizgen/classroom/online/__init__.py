"""A set that is answered online: links, sittings, deadlines and the release of marks."""
