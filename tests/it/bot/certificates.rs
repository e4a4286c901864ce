//! A PostgreSQL whose certificate is X.509 version 1, as its own manual long had people make it.

use std::sync::Arc;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring::sign::any_supported_type;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::sign::{CertifiedKey, SingleCertAndKey};

use super::rig::on_sqlite;
use super::upkeep::run;

const SSL_REQUEST: u32 = 80_877_103;

/// Offers TLS with that certificate, and turns away whoever comes without. Gives its address.
async fn old_database() -> String {
    let certificate = CertificateDer::from_pem_slice(include_bytes!("version-1.crt")).unwrap();
    // Any key will do, since the certificate is refused before a signature is looked at.
    let key = PrivateKeyDer::Pkcs8(rcgen::KeyPair::generate().unwrap().serialize_der().into());
    let identity = CertifiedKey::new(vec![certificate], any_supported_type(&key).unwrap());
    #[allow(deprecated)] // As in the stand-in: ring has no post-quantum ciphers.
    let config = ServerConfig::builder()
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(SingleCertAndKey::from(identity)));
    let tls = TlsAcceptor::from(Arc::new(config));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            tokio::spawn(greet(client, tls.clone()));
        }
    });
    format!("postgres://me:hunter2@{address}/db")
}

async fn greet(mut client: TcpStream, tls: TlsAcceptor) -> std::io::Result<()> {
    let (length, kind) = (client.read_u32().await?, client.read_u32().await?);
    if kind == SSL_REQUEST {
        client.write_u8(b'S').await?;
        return tls.accept(client).await.map(drop);
    }
    client.read_exact(&mut vec![0; length as usize - 8]).await?;
    let fields = b"SFATAL\0VFATAL\0C28000\0Mno entry for a plain connection\0\0";
    client.write_u8(b'E').await?;
    client.write_u32(fields.len() as u32 + 4).await?;
    client.write_all(fields).await
}

#[tokio::test]
async fn an_old_certificate_is_explained_and_only_prefer_goes_on_without_it() {
    let url = old_database().await;
    on_sqlite(async |rig| {
        for mode in ["prefer", "require", "verify-full"] {
            let url = format!("{url}?sslmode={mode}");
            for (command, advice) in [("run", "subjectAltName"), ("doctor", "openssl x509")] {
                let ran = run(rig, &[command], &[("DATABASE_URL", &url)]).await;
                ran.says(false, &["X.509 version 1", advice]);
                assert_eq!(ran.printed.contains("a plain connection"), mode == "prefer", "{mode}");
            }
        }
    })
    .await;
}
