"""The shipped tables, installed as `gbclass.data`."""
