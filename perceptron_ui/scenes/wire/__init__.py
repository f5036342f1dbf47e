"""What the browser is sent: its types, and the packing of a run into them."""
