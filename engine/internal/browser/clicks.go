package browser

// Clicks lists the selectors of a program's "user: click" lines.
func Clicks(source string) []string {
	var selectors []string
	for _, click := range clicksIn(source) {
		selectors = append(selectors, click.selector)
	}
	return selectors
}
