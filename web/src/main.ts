import { mount } from 'svelte';
import App from './App.svelte';
import { languageTag } from './text/language';
import './ui/theme.css';

document.documentElement.lang = languageTag;
mount(App, { target: document.body });
