module contractgate

go 1.21
