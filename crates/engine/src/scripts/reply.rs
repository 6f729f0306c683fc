//! Replies whose type depends on the order.

use std::any::{Any, type_name};
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use super::{Me, Script};

/// The part of an order that says that its reply is a `T`. The compiler holds both the script and
/// the rules to that type; see [`Me::request`].
pub struct ReplyTo<T>(PhantomData<fn(T)>);

impl<T: Clone + Send + Sync + 'static> ReplyTo<T> {
    /// Wraps `value` for [`Scripts::reply`](super::Scripts::reply).
    pub fn with(self, value: T) -> AnyReply {
        AnyReply(Some(Arc::new(value)))
    }
}

impl<T> fmt::Debug for ReplyTo<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ReplyTo<{}>", type_name::<T>())
    }
}

/// The [`Script::Reply`] of scripts whose orders have replies of different types.
#[derive(Clone, Debug)]
pub struct AnyReply(Option<Arc<dyn Any + Send + Sync>>);

impl AnyReply {
    /// The reply to an order that has no [`ReplyTo`].
    pub const NONE: Self = Self(None);
}

impl<S: Script<Reply = AnyReply>> Me<S> {
    /// Gives an order that has a [`ReplyTo`], and returns the reply as that type.
    ///
    /// If the rules reply with anything but [`ReplyTo::with`], such as [`AnyReply::NONE`], the
    /// script fails.
    ///
    /// ```
    /// use rondel_engine::scripts::{AnyReply, Me, ReplyTo, Script, Scripts};
    ///
    /// enum Order {
    ///     WhoIsHere(ReplyTo<Option<&'static str>>),
    ///     Rob(&'static str, ReplyTo<u32>),
    ///     Stash(u32),
    /// }
    ///
    /// #[derive(Clone, Debug)]
    /// struct Thief;
    ///
    /// impl Script for Thief {
    ///     type Order = Order;
    ///     type Reply = AnyReply;
    /// #   type Owner = ();
    /// #   type Event = ();
    /// #   type Message = ();
    /// #   type Output = ();
    ///
    ///     async fn run(self, me: &mut Me<Self>) {
    ///         if let Some(victim) = me.request(Order::WhoIsHere).await {
    ///             let loot = me.request(|reply| Order::Rob(victim, reply)).await;
    ///             me.order(Order::Stash(loot)).await;
    ///         }
    ///     }
    /// }
    ///
    /// let (mut scripts, mut hoard) = (Scripts::new(), 0);
    /// scripts.start((), Thief);
    /// while let Some((id, order)) = scripts.next_order() {
    ///     let reply = match order {
    ///         Order::WhoIsHere(reply) => reply.with(Some("Ann")),
    ///         Order::Rob(_, reply) => reply.with(40),
    ///         Order::Stash(loot) => {
    ///             hoard += loot;
    ///             AnyReply::NONE
    ///         }
    ///     };
    ///     scripts.reply(id, reply);
    /// }
    /// assert_eq!(hoard, 40);
    /// ```
    ///
    /// A reply of another type does not compile:
    ///
    /// ```compile_fail,E0308
    /// # use rondel_engine::scripts::{AnyReply, ReplyTo};
    /// fn rob(reply: ReplyTo<u32>) -> AnyReply {
    ///     reply.with("forty")
    /// }
    /// ```
    pub async fn request<T: Clone + Send + Sync + 'static>(
        &mut self,
        order: impl FnOnce(ReplyTo<T>) -> S::Order,
    ) -> T {
        let AnyReply(reply) = self.order(order(ReplyTo(PhantomData))).await;
        let value = reply.as_deref().and_then(|reply| reply.downcast_ref::<T>());
        value
            .cloned()
            .unwrap_or_else(|| panic!("the rules did not reply with a {}", type_name::<T>()))
    }
}
