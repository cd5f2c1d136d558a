//! A static file server for this machine only. Like a plain host, it sends no special headers.

use std::fs::File;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use anyhow::{Result, anyhow};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Method, Response, ResponseBox, Server};

/// A folder, served under an address path.
pub struct Site {
    server: Server,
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
        let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
        Ok(Self { server, folder, base })
    }

    /// The address of the page.
    pub fn url(&self) -> String {
        format!("http://{}{}", self.server.server_addr(), self.base)
    }

    /// Answers requests until the program ends.
    pub fn serve(self) {
        let site = Arc::new(self);
        for request in site.server.incoming_requests() {
            let site = Arc::clone(&site);
            thread::spawn(move || {
                let response = site.answer(request.method(), request.url());
                // A browser that has left needs no answer.
                request.respond(response).ok();
            });
        }
    }

    /// Answers requests in the background, and returns the address of the page.
    pub fn spawn(self) -> String {
        let url = self.url();
        thread::spawn(|| self.serve());
        url
    }

    fn answer(&self, method: &Method, url: &str) -> ResponseBox {
        if !matches!(method, Method::Get | Method::Head) {
            return Response::empty(405).with_header(header("Allow", "GET, HEAD")).boxed();
        }
        match self.locate(url).and_then(|path| Some((File::open(&path).ok()?, content_type(&path)))) {
            Some((file, content_type)) => Response::from_file(file)
                .with_header(header("Content-Type", content_type))
                .with_header(header("Cache-Control", "no-cache"))
                .boxed(),
            None => Response::from_string("Not found\n").with_status_code(404).boxed(),
        }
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

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("the headers are ASCII")
}

fn content_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("txt" | "ts") => "text/plain; charset=utf-8",
        Some("json") => "application/json",
        Some("webmanifest") => "application/manifest+json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "application/octet-stream",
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
        let address = site.server.server_addr().to_ip().unwrap();
        assert!(address.ip().is_loopback());
        site.spawn();
        (outer, address.port())
    }

    fn ask(port: u16, request: &str) -> String {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
        write!(stream, "{request} HTTP/1.0\r\n\r\n").unwrap();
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
    fn a_taken_port_is_named() {
        let (folder, port) = start();
        let error = Site::bind(folder.path().into(), "/", port).err().unwrap();
        assert!(error.to_string().starts_with(&format!("port {port} is taken")));
    }
}
