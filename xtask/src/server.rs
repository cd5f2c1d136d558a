//! A static file server for this machine only. Like a plain host, it sends no special headers.
//!
//! Every connection gets a thread at once. With tiny_http's pool, one of the six that a browser opens
//! together could wait for ever behind the others, and the page with it.

use std::fs;
use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::PathBuf;
use std::thread;

use anyhow::{Result, anyhow, ensure};
use mime_guess::mime::TEXT_PLAIN;
use percent_encoding::percent_decode_str;

const LONGEST_REQUEST: usize = 1 << 16;
const MOST_HEADERS: usize = 100;

/// A folder, served under an address path.
pub struct Site {
    listener: TcpListener,
    address: SocketAddr,
    folder: PathBuf,
    /// Begins and ends with a slash.
    base: &'static str,
}

impl Site {
    /// Takes `port` on loopback, or any free port for 0.
    pub fn bind(folder: PathBuf, base: &'static str, port: u16) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => anyhow!("port {port} is taken; stop what uses it, or choose another with --port"),
            _ => anyhow!("cannot listen on port {port}: {error}"),
        })?;
        Ok(Self { address: listener.local_addr()?, listener, folder, base })
    }

    /// The address of the page.
    pub fn url(&self) -> String {
        format!("http://{}{}", self.address, self.base)
    }

    /// Answers requests until the program ends.
    pub fn serve(self) {
        let site = &self;
        thread::scope(|scope| {
            for stream in site.listener.incoming().flatten() {
                // An error means that the browser has left, and needs no answer.
                scope.spawn(move || site.answer(&stream).ok());
            }
        });
    }

    /// Answers requests in the background, and returns the address of the page.
    pub fn spawn(self) -> String {
        let url = self.url();
        thread::spawn(|| self.serve());
        url
    }

    /// Answers one request, and lets the connection close.
    fn answer(&self, mut stream: &TcpStream) -> Result<()> {
        let (method, url) = read_request(stream)?;
        let file = self
            .locate(&url)
            .and_then(|path| Some((fs::read(&path).ok()?, mime_guess::from_path(path).first_or_octet_stream())));
        let (status, (body, kind)) = match file {
            _ if !matches!(&*method, "GET" | "HEAD") => ("405 Method Not Allowed", (Vec::new(), TEXT_PLAIN)),
            Some(file) => ("200 OK", file),
            None => ("404 Not Found", (b"Not found\n".to_vec(), TEXT_PLAIN)),
        };
        let headers = format!("Content-Type: {kind}\r\nContent-Length: {}\r\nCache-Control: no-cache", body.len());
        let head = format!("HTTP/1.0 {status}\r\n{headers}\r\nAllow: GET, HEAD\r\n\r\n");
        Ok(stream.write_all(&[head.as_bytes(), if method == "HEAD" { &[] } else { &body }].concat())?)
    }

    /// The file that `url` names, if it lies inside the folder.
    fn locate(&self, url: &str) -> Option<PathBuf> {
        let path = url.split('?').next()?.strip_prefix(self.base)?;
        let folder = self.folder.canonicalize().ok()?;
        let mut file = folder.join(&*percent_decode_str(path).decode_utf8().ok()?);
        if file.is_dir() {
            file.push("index.html");
        }
        file.canonicalize().ok().filter(|file| file.starts_with(&folder))
    }
}

/// The method and the address.
fn read_request(mut stream: &TcpStream) -> Result<(String, String)> {
    let (mut received, mut length) = (vec![0; LONGEST_REQUEST], 0);
    loop {
        let more = stream.read(&mut received[length..])?;
        ensure!(more > 0, "the request is cut short, or too long");
        length += more;
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        if request.parse(&received[..length])?.is_complete() {
            return Ok((request.method.unwrap_or_default().into(), request.path.unwrap_or_default().into()));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;

    /// Serves `site/` under /sub/, beside a file that is not part of it.
    fn start() -> (tempfile::TempDir, u16) {
        let outer = tempfile::tempdir().unwrap();
        let folder = outer.path().join("site");
        fs::create_dir(&folder).unwrap();
        for name in ["index.html", "a b.js", "engine.wasm", "../outside.txt"] {
            fs::write(folder.join(name), name).unwrap();
        }
        let site = Site::bind(folder, "/sub/", 0).unwrap();
        let address = site.address;
        assert!(address.ip().is_loopback());
        site.spawn();
        (outer, address.port())
    }

    fn ask(port: u16, request: &str) -> String {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
        stream.write_all(format!("{request} HTTP/1.0\r\n\r\n").as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    #[test]
    fn files_come_with_their_types() {
        let (_folder, port) = start();
        for (path, kind, body) in [
            ("/sub/?lang=ko", "text/html", "index.html"),
            ("/sub/a%20b.js", "text/javascript", "a b.js"),
            ("/sub/engine.wasm", "application/wasm", "engine.wasm"),
        ] {
            let reply = ask(port, &format!("GET {path}"));
            assert!(reply.contains(&format!("Content-Type: {kind}")) && reply.ends_with(body), "{reply}");
        }
    }

    #[test]
    fn nothing_outside_the_folder_is_served() {
        let (folder, port) = start();
        let absolute = format!("/sub/{}", folder.path().join("outside.txt").display());
        for path in ["/sub/../outside.txt", "/sub/%2e%2e%2foutside.txt", &absolute, "/index.html", "/sub/%00%ff"] {
            assert!(ask(port, &format!("GET {path}")).starts_with("HTTP/1.0 404"), "{path}");
        }
        assert!(ask(port, "POST /sub/").starts_with("HTTP/1.0 405"));
    }

    #[test]
    fn idle_connections_hold_up_no_other() {
        let (_folder, port) = start();
        let _idle: Vec<_> = (0..20).map(|_| TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap()).collect();
        assert!(ask(port, "GET /sub/").ends_with("index.html"));
    }

    #[test]
    fn a_taken_port_is_named() {
        let (folder, port) = start();
        let error = Site::bind(folder.path().into(), "/", port).err().unwrap();
        assert!(error.to_string().starts_with(&format!("port {port} is taken")));
    }
}
