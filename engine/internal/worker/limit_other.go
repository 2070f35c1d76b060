//go:build race || !(linux || windows)

package worker

// limitMemory leaves the limit to watch: macOS does not apply its resource limits to mapped memory,
// and the race detector maps far more than the limit.
func limitMemory() {}
