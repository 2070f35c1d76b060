package model

// The names that came and went between the modelled versions of Node, for NodeTraits.Missing.
// One that the engine does not model is refused wherever it exists, without being listed again.
const (
	addedIn10 = " URL URLSearchParams fs.promises timeout.refresh immediate.ref immediate.unref process.hrtime.bigint " +
		"url.fileURLToPath events.once emitter.off util.types util.isDeepStrictEqual util.formatWithOptions " +
		"util.getSystemErrorName path.toNamespacedPath "
	addedIn11 = " queueMicrotask TextEncoder TextDecoder timeout.hasRef immediate.hasRef node:worker_threads "
	addedBy22 = " node:fs/promises node:timers/promises node:util/types node:path/posix node:assert/strict node: performance " +
		"MessageChannel MessagePort EventTarget Event CustomEvent MessageEvent AbortController AbortSignal DOMException " +
		"structuredClone FinalizationRegistry WeakRef TransformStream TransformStreamDefaultController WritableStream " +
		"WritableStreamDefaultController WritableStreamDefaultWriter ReadableStream ReadableStreamDefaultReader " +
		"ReadableStreamBYOBReader ReadableStreamBYOBRequest ReadableByteStreamController ReadableStreamDefaultController " +
		"ByteLengthQueuingStrategy CountQueuingStrategy TextEncoderStream TextDecoderStream CompressionStream " +
		"DecompressionStream atob btoa BroadcastChannel Blob File Performance PerformanceEntry PerformanceMark " +
		"PerformanceMeasure PerformanceObserver PerformanceObserverEntryList PerformanceResourceTiming fetch FormData " +
		"Headers Request Response WebSocket Navigator navigator crypto Crypto CryptoKey SubtleCrypto events.on " +
		"events.getEventListeners events.errorMonitor events.EventEmitterAsyncResource events.addAbortListener " +
		"events.getMaxListeners events.setMaxListeners util.MIMEParams util.MIMEType util.aborted util.diff " +
		"util.getCallSites util.getSystemErrorMap util.getSystemErrorMessage util.parseArgs util.parseEnv " +
		"util.setTraceSigInt util.stripVTControlCharacters util.styleText util.toUSVString " +
		"util.transferableAbortController util.transferableAbortSignal util.types.isCryptoKey util.types.isFloat16Array " +
		"util.types.isKeyObject buffer.Blob buffer.File buffer.atob buffer.btoa buffer.isAscii buffer.isUtf8 " +
		"buffer.resolveObjectURL Buffer.copyBytesFrom path.matchesGlob " +
		"crypto.randomUUID assert.Assert assert.CallTracker assert.partialDeepStrictEqual "
	addedIn24 = " SuppressedError DisposableStack AsyncDisposableStack URLPattern CloseEvent util.convertProcessSignalToExitCode "
	addedIn26 = " QuotaExceededError ErrorEvent Storage localStorage sessionStorage util.debounce util.markPromiseAsHandled " +
		"util.throttle "

	onlyIn10And11 = " util.types.isWebAssemblyCompiledModule "
	onlyIn22      = " util.getCallSite "

	removedBy22 = " GLOBAL root util.error util.print util.puts " + onlyIn10And11
	removedIn24 = " util.isBoolean util.isBuffer util.isDate util.isError util.isFunction util.isNull util.isNullOrUndefined " +
		"util.isNumber util.isObject util.isPrimitive util.isRegExp util.isString util.isSymbol util.isUndefined util.log " + onlyIn22
	removedIn26 = " buffer.SlowBuffer assert.CallTracker "
)
