package model

// Beliefs gives way to Policy.
type Beliefs = Policy
