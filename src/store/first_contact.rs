//! The first connection to PostgreSQL, which settles whether TLS can be used.

use sqlx::postgres::{PgConnectOptions, PgSslMode};

use super::postgres::Pool;
use super::{Result, StoreError};

pub struct Contact {
    /// Those that worked.
    pub options: PgConnectOptions,
    pub pool: Pool,
    pub namespace: i64,
    /// Why TLS was given up, though the database offers it.
    pub tls_error: Option<StoreError>,
}

impl Contact {
    /// With `sslmode=prefer`, a certificate that rustls cannot read means no TLS, as a failed
    /// handshake does for PostgreSQL's own clients.
    pub async fn make(options: PgConnectOptions) -> Result<Self> {
        match Self::with(options.clone()).await {
            // rustls has no error of its own for this, only its parser's name for it.
            Err(error) if error.to_string().contains("UnsupportedCertVersion") => {}
            outcome => return outcome,
        }
        if !matches!(options.get_ssl_mode(), PgSslMode::Prefer) {
            return Err(StoreError::OldCertificate);
        }
        match Self::with(options.ssl_mode(PgSslMode::Disable)).await {
            Ok(contact) => Ok(Self { tls_error: Some(StoreError::OldCertificate), ..contact }),
            Err(error) => Err(StoreError::NorWithoutTls(error.into())),
        }
    }

    async fn with(options: PgConnectOptions) -> Result<Self> {
        let pool = Pool::new(&options)?;
        let namespace = pool.namespace().await?;
        Ok(Self { options, pool, namespace, tls_error: None })
    }
}
