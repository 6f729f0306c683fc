import { mount } from 'svelte';
import App from './App.svelte';
import { recall } from './app/storage';
import { guardPresses } from './shell/guard';
import { languageTag } from './text/language';
import './ui/theme.css';

document.documentElement.lang = languageTag;
guardPresses();
mount(App, { target: document.body });
// A browser that gets pushes keeps its subscription up to date. If that fails, the next page does.
if (recall('push')) import('./alerts/device.svelte').catch(() => undefined);
