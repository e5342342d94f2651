package main

type Payout struct {
	ID        string `json:"id"`
	Reference string `json:"reference"`
	Amount    string `json:"amount"`
	Currency  string `json:"currency"`
	Fee       string `json:"fee"`
	Narration string `json:"narration,omitempty"`
}

type Page struct {
	Data  []Payout `json:"data"`
	Limit int      `json:"limit"`
}

type Balance struct {
	Available string `json:"available"`
	Pending   int    `json:"pending"`
}

type Problem struct {
	Error string `json:"error"`
}
