"""How far an answer moves when a student rounds values along the way."""
