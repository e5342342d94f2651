package kinds

import "testing"

func TestAuthMismatch(t *testing.T) {
	secured, public := AuthMismatch{Requests: requests, Security: []Requirement{{Schemes: []string{"Key"}}}}, AuthMismatch{Requests: requests}
	expect(t, "held", secured, probed(nil, answer(401, "")))
	expect(t, "open", secured, probed(nil, answer(200, "")))
	expect(t, "not_reached", secured, probed(nil, answer(400, "")))
	expect(t, "held", public, probed(nil, answer(200, "")))
	expect(t, "credentials_demanded", public, probed(nil, answer(401, "")))
	public.HoldsPassword = true
	expect(t, "not_reached", public, probed(nil, answer(401, "")))
}
