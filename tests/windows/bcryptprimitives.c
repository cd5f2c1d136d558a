// Rust's standard library takes random numbers from this DLL, which Debian 12's Wine 8.0 lacks.

#include <windows.h>

#include <ntsecapi.h>

BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, (ULONG)size); }
