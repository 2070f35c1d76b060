console.group('start'); console.count(); setTimeout(() => { console.count(); console.groupEnd(); console.info('%c%s', 'color:red', 'out'); }); console.log('a\nb', [undefined, null], new Date(0));
