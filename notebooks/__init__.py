"""The lessons, installed as `gbclass.notebooks`."""
