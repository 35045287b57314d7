"""The cells of an xlsx, ods or xls workbook."""
