"""The tree for use without this package: a web page and a workbook, made from one description."""
