"""The vocabulary that all workbook formats share."""
