module inspect

go 1.21
