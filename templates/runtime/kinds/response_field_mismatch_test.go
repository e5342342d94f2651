package kinds

import "testing"

func TestResponseFieldMismatch(t *testing.T) {
	of := func(path string) ResponseFieldMismatch {
		return ResponseFieldMismatch{Requests: requests, Fields: []Field{{Path: path}}}
	}
	expect(t, "held", of("/n"), answered(answer(200, `{"n": null}`)))
	expect(t, "missing", of("/n"), answered(answer(200, `{"note": ""}`)))
	expect(t, "renamed", of("/note"), answered(answer(200, `{"n": 1, "noteText": ""}`)))
	expect(t, "wrapped", of("/note"), answered(answer(200, `{"data": {}}`)))
	expect(t, "not_observed", of("/note"), answered(answer(200, `{"n": 1}`)))
	expect(t, "not_reached", of("/n"), answered(answer(400, `{}`)))
}
