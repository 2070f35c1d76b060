package node

// Names that some version of Node has and the engine does not model.
const (
	globalNames = "Intl SharedArrayBuffer Atomics WebAssembly URL URLSearchParams FinalizationRegistry WeakRef TransformStream " +
		"TransformStreamDefaultController WritableStream WritableStreamDefaultController WritableStreamDefaultWriter ReadableStream " +
		"ReadableStreamDefaultReader ReadableStreamBYOBReader ReadableStreamBYOBRequest ReadableByteStreamController " +
		"ReadableStreamDefaultController ByteLengthQueuingStrategy CountQueuingStrategy TextEncoderStream TextDecoderStream " +
		"CompressionStream DecompressionStream atob btoa BroadcastChannel Blob File Performance PerformanceEntry PerformanceMark " +
		"PerformanceMeasure PerformanceObserver PerformanceObserverEntryList PerformanceResourceTiming fetch FormData Headers Request " +
		"Response WebSocket Navigator navigator crypto Crypto CryptoKey SubtleCrypto SuppressedError DisposableStack " +
		"AsyncDisposableStack URLPattern CloseEvent QuotaExceededError ErrorEvent Storage localStorage sessionStorage"
	handleMembers  = "_idleTimeout _idleStart _idleNext _idlePrev _onTimeout _onImmediate _repeat _destroyed _called constructor toString valueOf"
	processMembers = "title version versions arch platform release argv argv0 execArgv execPath pid ppid features config debugPort " +
		"reallyExit abort chdir umask getuid geteuid setuid seteuid getgid getegid setgid setegid getgroups setgroups initgroups " +
		"cpuUsage threadCpuUsage memoryUsage resourceUsage constrainedMemory availableMemory dlopen binding assert emitWarning " +
		"stdin openStdin kill mainModule domain moduleLoadList setUncaughtExceptionCaptureCallback hasUncaughtExceptionCaptureCallback " +
		"addUncaughtExceptionCaptureCallback allowedNodeEnvironmentFlags getActiveResourcesInfo loadEnvFile execve ref unref " +
		"finalization sourceMapsEnabled setSourceMapsEnabled getBuiltinModule report _tickCallback _getActiveHandles _getActiveRequests _rawDebug"
	usualVariables = "PATH HOME USER PWD SHELL LANG TERM"
	streamMembers  = "end cork uncork destroy fd isTTY columns rows clearLine cursorTo moveCursor setDefaultEncoding writable writableLength"
	fsMembers      = "constants Stats Dirent Dir F_OK R_OK W_OK X_OK open close read readv write writev rename truncate ftruncate rm rmdir " +
		"fdatasync fsync fstat statfs readlink symlink link chmod fchmod lchmod chown fchown lchown utimes futimes lutimes watch watchFile " +
		"unwatchFile realpath mkdtemp mkdtempDisposable copyFile cp glob opendir openAsBlob createReadStream createWriteStream ReadStream " +
		"WriteStream FileReadStream FileWriteStream SyncWriteStream Utf8Stream"
	statsMembers = "dev ino mode nlink uid gid rdev size blksize blocks atime mtime ctime birthtime atimeMs mtimeMs ctimeMs birthtimeMs " +
		"isSymbolicLink isSocket isFIFO isBlockDevice isCharacterDevice"
	performanceMembers = "mark measure clearMarks clearMeasures clearResourceTimings getEntries getEntriesByName getEntriesByType " +
		"setResourceTimingBufferSize toJSON eventLoopUtilization nodeTiming markResourceTiming timerify addEventListener removeEventListener dispatchEvent"
	urlMembers       = "URL URLSearchParams URLPattern Url parse format resolve resolveObject pathToFileURL urlToHttpOptions domainToASCII domainToUnicode"
	perfHooksMembers = "Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver PerformanceObserverEntryList " +
		"PerformanceResourceTiming monitorEventLoopDelay createHistogram eventLoopUtilization timerify constants"
)
