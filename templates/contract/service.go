package contract

// contractService lets this package build by itself. The gate writes the real one from support.hbs.
func contractService(*contractAPI) (start any, folder string, args []string) { return nil, ".", nil }
