//! The table of routes, which gives both the router and the OpenAPI document.
//!
//! A handler is described by its signature. One with an argument or a result that cannot describe
//! itself does not compile.

use axum::Router;
use axum::handler::Handler;
use axum::middleware::from_fn_with_state;
use axum::routing::{MethodRouter, get, post};
use serde_json::Value;

use super::openapi::{Describe, Document, Operation};
use crate::api::App;
use crate::api::gate::{self, Counted};
use crate::limits::Activity;

#[derive(Default)]
pub(in crate::api) struct Routes {
    handlers: Vec<(&'static str, MethodRouter<App>, Counted)>,
    operations: Vec<Row>,
}

struct Row {
    method: &'static str,
    path: &'static str,
    summary: &'static str,
    describe: fn(&mut Operation),
}

impl Routes {
    pub(in crate::api) fn get<H, T, Arguments>(
        self,
        path: &'static str,
        handler: H,
        summary: &'static str,
    ) -> Self
    where
        H: Handler<T, App> + Signature<Arguments>,
        T: 'static,
    {
        self.add(Row { method: "get", path, summary, describe: H::describe }, get(handler))
    }

    pub(in crate::api) fn post<H, T, Arguments>(
        self,
        path: &'static str,
        handler: H,
        summary: &'static str,
    ) -> Self
    where
        H: Handler<T, App> + Signature<Arguments>,
        T: 'static,
    {
        self.add(Row { method: "post", path, summary, describe: H::describe }, post(handler))
    }

    fn add(mut self, row: Row, handler: MethodRouter<App>) -> Self {
        let counted = Counted(if row.method == "get" { &[] } else { &[Activity::Command] });
        self.handlers.push((row.path, handler, counted));
        self.operations.push(row);
        self
    }

    /// Names the rates of the route before it. Otherwise all but a GET count as commands.
    pub(in crate::api) fn counts_as(mut self, activities: &'static [Activity]) -> Self {
        self.handlers.last_mut().expect("it follows a route").2 = Counted(activities);
        self
    }

    pub(in crate::api) fn into_router(self, app: &App) -> Router<App> {
        self.handlers.into_iter().fold(Router::new(), |router, (path, handler, counted)| {
            let gate = from_fn_with_state((app.clone(), counted), gate::admit);
            router.route(path, handler.route_layer(gate))
        })
    }

    pub(in crate::api) fn into_document(self) -> Value {
        let mut document = Document::new();
        for Row { method, path, summary, describe } in self.operations {
            document.add(method, path, summary, describe);
        }
        document.finish()
    }
}

/// An `async fn` whose arguments and result all describe themselves.
pub(in crate::api) trait Signature<Arguments> {
    fn describe(operation: &mut Operation);
}

macro_rules! signature {
    ($($argument:ident),*) => {
        impl<F, Reply, $($argument: Describe),*> Signature<($($argument,)*)> for F
        where
            F: Fn($($argument),*) -> Reply,
            Reply: Future<Output: Describe>,
        {
            fn describe(operation: &mut Operation) {
                $($argument::describe(operation);)*
                Reply::Output::describe(operation);
            }
        }
    };
}

signature!();
signature!(A);
signature!(A, B);
signature!(A, B, C);
signature!(A, B, C, D);
signature!(A, B, C, D, E);
