module contractgate/inspect

go 1.21
