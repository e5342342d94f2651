package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"unicode/utf8"
)

const (
	defaultLimit     = 20
	longestNarration = 140
)

var amountPattern = regexp.MustCompile(`^[1-9][0-9]{0,8}\.[0-9]{2}$`)

type store struct {
	sync.Mutex
	payouts []Payout
	created int
}

func health(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) }

func (s *store) balance(w http.ResponseWriter, _ *http.Request) {
	s.Lock()
	defer s.Unlock()
	writeJSON(w, http.StatusOK, Balance{Available: "2450.50", Pending: len(s.payouts)})
}

func (s *store) listPayouts(w http.ResponseWriter, r *http.Request) {
	limit := defaultLimit
	if given, ok := r.URL.Query()["limit"]; ok {
		if limit, _ = strconv.Atoi(given[0]); limit < 1 || limit > 100 || len(given) > 1 {
			writeError(w, http.StatusBadRequest, "limit must be from 1 to 100")
			return
		}
	}
	s.Lock()
	defer s.Unlock()
	w.Header().Set("X-Total-Count", strconv.Itoa(len(s.payouts)))
	writeJSON(w, http.StatusOK, Page{Data: s.payouts[:min(limit, len(s.payouts))], Limit: limit})
}

func (s *store) createPayout(w http.ResponseWriter, r *http.Request) {
	var in struct{ Reference, Amount, Currency, Narration string }
	if json.NewDecoder(r.Body).Decode(&in) != nil || in.Reference == "" || !amountPattern.MatchString(in.Amount) ||
		!slices.Contains([]string{"EUR", "NGN", "USD"}, in.Currency) || utf8.RuneCountInString(in.Narration) > longestNarration {
		writeError(w, http.StatusBadRequest, "the payout is not valid")
		return
	}
	s.Lock()
	defer s.Unlock()
	s.created++
	payout := Payout{fmt.Sprint("po_", s.created), in.Reference, in.Amount, in.Currency, "0.25", in.Narration}
	s.payouts = append(s.payouts, payout)
	writeJSON(w, http.StatusCreated, payout)
}

func (s *store) getPayout(w http.ResponseWriter, r *http.Request) {
	s.Lock()
	defer s.Unlock()
	i := s.indexOf(r.PathValue("id"))
	if i < 0 {
		writeError(w, http.StatusNotFound, "no such payout")
		return
	}
	writeJSON(w, http.StatusOK, s.payouts[i])
}

func (s *store) cancelPayout(w http.ResponseWriter, r *http.Request) {
	s.Lock()
	defer s.Unlock()
	i := s.indexOf(r.PathValue("id"))
	if i < 0 {
		writeError(w, http.StatusNotFound, "no such payout to cancel")
		return
	}
	s.payouts = slices.Delete(s.payouts, i, i+1)
	w.WriteHeader(http.StatusNoContent)
}

func (s *store) indexOf(id string) int {
	return slices.IndexFunc(s.payouts, func(each Payout) bool { return each.ID == id })
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	json.NewEncoder(w).Encode(body)
}

func writeError(w http.ResponseWriter, status int, why string) { writeJSON(w, status, Problem{why}) }
