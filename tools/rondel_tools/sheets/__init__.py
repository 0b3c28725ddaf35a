"""The rules as tables in a workbook or a CSV file, and the edits to them as a mod: `rondel sheet`."""
