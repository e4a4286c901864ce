//! REST over TLS under Discord's name, since serenity's rate limiter knows no other address.

use std::net::SocketAddr;
use std::sync::Arc;

use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;
use tokio_rustls::{TlsAcceptor, server::TlsStream};

const HOST: &str = "discord.com";

pub struct TlsListener(TcpListener, TlsAcceptor);

/// Gives the certificate too, as DER.
pub fn wrap(listener: TcpListener) -> (TlsListener, Vec<u8>) {
    let made = rcgen::generate_simple_self_signed([HOST.to_owned()]).unwrap();
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    #[allow(deprecated)]
    // It warns that ring has no post-quantum ciphers, which loopback can spare.
    let config = ServerConfig::builder()
        .with_no_client_auth()
        .with_single_cert(vec![made.cert.der().clone()], key.into())
        .unwrap();
    let certificate = made.cert.der().to_vec();
    (TlsListener(listener, Arc::new(config).into()), certificate)
}

pub fn client(address: SocketAddr, certificate: &[u8]) -> reqwest::Client {
    reqwest::Client::builder()
        .no_proxy()
        .resolve(HOST, address)
        .tls_built_in_root_certs(false)
        .add_root_certificate(reqwest::Certificate::from_der(certificate).unwrap())
        .build()
        .unwrap()
}

impl axum::serve::Listener for TlsListener {
    type Io = TlsStream<TcpStream>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, Self::Addr) {
        loop {
            let (socket, address) = axum::serve::Listener::accept(&mut self.0).await;
            let _ = socket.set_nodelay(true);
            if let Ok(stream) = self.1.accept(socket).await {
                return (stream, address);
            }
        }
    }

    fn local_addr(&self) -> std::io::Result<Self::Addr> {
        self.0.local_addr()
    }
}
