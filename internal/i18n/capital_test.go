package i18n

import "testing"

func TestCapitalizeKeepsEveryCharacterWhole(t *testing.T) {
	for text, want := range map[string]string{"": "", "line 1": "Line 1", "“oops” goes": "“oops” goes", "élan": "Élan", "第 1 行": "第 1 行"} {
		if got := Capitalize(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
