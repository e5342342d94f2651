module kept

go 1.21
