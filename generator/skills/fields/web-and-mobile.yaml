field: Web and mobile development
origin: model-written
skills:
- name: Web development
  description: Building websites and applications that run in browsers.
  aliases: [web programming, web application development, website development, web apps, web technologies, internet programming, building websites, web site development, web authoring, developing web applications, building web applications, build web applications]
  in_context: [web applications]
  roles: [web developer, webmaster, web programmer, web engineer]
  broader: [Computer science]
- name: HTML
  description: The markup language that structures web pages.
  kind: tool
  aliases: [HTML5, XHTML, hypertext markup language, semantic HTML]
  broader: [Front-end development]
- name: CSS
  description: The language that styles and lays out web pages.
  kind: tool
  aliases: [CSS3, cascading style sheets, stylesheets, CSS-in-JS, styled-components]
  broader: [Front-end development]
  requires: [HTML]
- name: Front-end development
  description: Building the parts of an application that people see.
  aliases: [frontend, frontend development, front-end web development, client-side scripting, client-side programming, UI development, front-end frameworks, front-end technologies, JavaScript frameworks, client-side web development]
  in_context: [front-end, client-side]
  roles: [front end developer, frontend developer, front end engineer, frontend engineer, UI developer, UI engineer]
  broader: [Web development]
  requires: [HTML, CSS, JavaScript]
- name: Back-end development
  description: Building the server side of an application.
  aliases: [backend, backend development, back-end engineering, server-side, server-side programming, server-side scripting, back-end services, back-end systems, backend services, backend systems, server-side web development]
  in_context: [back-end]
  roles: [back end developer, backend developer, back end engineer, backend engineer]
  broader: [Web development]
  requires: [Programming, HTTP]
- name: Full-stack development
  description: Building both the browser and server sides of applications.
  aliases: [fullstack, MERN, MEAN stack, LAMP stack]
  in_context: [full-stack]
  roles: [full stack developer, full stack engineer, fullstack engineer, fullstack developer]
  broader: [Web development]
  requires: [Front-end development, Back-end development]
- name: Responsive web design
  description: Making pages adapt to any screen size.
  aliases: [responsive design, media queries, mobile-first, responsive layouts, responsive web, responsive websites]
  broader: [Front-end development]
  requires: [CSS]
- name: Web accessibility
  description: Making websites usable by people with disabilities.
  aliases: [WCAG, Section 508, a11y, WAI-ARIA]
  broader: [Front-end development, Digital accessibility]
  requires: [HTML]
- name: Web standards
  description: The shared specifications that browsers implement.
  aliases: [W3C]
  broader: [Front-end development]
  requires: [HTML, CSS]
- name: Document Object Model
  description: The tree through which scripts change a web page.
  aliases: [DOM manipulation, browser APIs]
  in_context: [DOM]
  broader: [Front-end development]
  requires: [HTML, JavaScript]
- name: Ajax
  description: Fetching data for a page without reloading it.
  aliases: [Fetch API, XMLHttpRequest]
  in_context: [Ajax]
  broader: [Front-end development]
  requires: [Document Object Model, HTTP]
- name: Web forms
  description: Collecting and validating input on web pages.
  aliases: [HTML forms, form validation]
  broader: [Front-end development]
  requires: [HTML]
- name: Single-page applications
  description: Web applications that update in place without page loads.
  aliases: [client-side routing]
  broader: [Front-end development]
  requires: [Ajax]
- name: Progressive web apps
  description: Websites that install and work offline like apps.
  aliases: [progressive web applications]
  in_context: [PWA]
  broader: [Front-end development]
  requires: [JavaScript, Responsive web design]
- name: Web performance
  description: Making pages load and respond quickly.
  aliases: [Core Web Vitals, lazy loading, page speed, code splitting, frontend performance]
  broader: [Front-end development]
  requires: [Front-end development, HTTP]
- name: Server-side rendering
  description: Generating a page's HTML before sending it.
  broader: [Web development]
  requires: [Front-end development]
- name: UI component libraries
  description: Reusable building blocks for consistent interfaces.
  aliases: [reusable components, UI components]
  in_context: [component libraries]
  broader: [Front-end development]
  requires: [Front-end development]
- name: Web components
  description: Custom reusable elements built into browsers.
  aliases: [shadow DOM, custom elements]
  broader: [UI component libraries]
  requires: [Document Object Model]
- name: Storybook
  description: A workshop for building interface components in isolation.
  kind: tool
  in_context: [Storybook]
  broader: [UI component libraries]
  requires: [Front-end development]
- name: Material UI
  description: Ready-made React components in Google's style.
  kind: tool
  aliases: [MUI]
  broader: [UI component libraries]
  requires: [React]
- name: Front-end state management
  description: Keeping an interface's data consistent as it changes.
  aliases: [MobX, Zustand, NgRx, Vuex, React Query]
  in_context: [state management]
  broader: [Front-end development]
  requires: [Single-page applications]
- name: Redux
  description: A predictable state container for JavaScript applications.
  kind: tool
  aliases: [Redux Toolkit]
  in_context: [Redux]
  broader: [Front-end state management]
  requires: [React]
- name: React
  description: A JavaScript library for component-based interfaces.
  kind: tool
  aliases: [React.js, ReactJS, React JS, React hooks, JSX]
  in_context: [React]
  roles: [react developer]
  broader: [Front-end development]
  requires: [JavaScript, HTML, CSS]
- name: Angular
  description: A TypeScript framework for web applications.
  kind: tool
  aliases: [AngularJS, Angular.js, Angular JS]
  in_context: [Angular]
  roles: [angular developer]
  broader: [Front-end development]
  requires: [TypeScript, HTML, CSS]
- name: Vue.js
  description: A progressive JavaScript framework for interfaces.
  kind: tool
  aliases: [Vue, VueJS, Vue JS]
  except: [Pearson Vue, vues]
  broader: [Front-end development]
  requires: [JavaScript, HTML, CSS]
- name: Nuxt
  description: A Vue framework with server rendering and routing.
  kind: tool
  aliases: [Nuxt.js, NuxtJS]
  broader: [Vue.js]
  requires: [Vue.js]
- name: Svelte
  description: A compiler-based framework for web interfaces.
  kind: tool
  aliases: [SvelteKit]
  broader: [Front-end development]
  requires: [JavaScript, HTML]
- name: Next.js
  description: A React framework with server rendering and routing.
  kind: tool
  aliases: [NextJS, Next JS]
  broader: [Front-end development]
  requires: [React]
- name: jQuery
  description: A JavaScript library for manipulating web pages.
  kind: tool
  broader: [Front-end development]
  requires: [JavaScript, HTML]
- name: Bootstrap CSS
  description: A toolkit of ready-made responsive page styles.
  kind: tool
  aliases: [Twitter Bootstrap, Bootstrap framework]
  in_context: [Bootstrap]
  broader: [CSS]
  requires: [CSS]
- name: Tailwind CSS
  description: A styling framework of small utility classes.
  kind: tool
  aliases: [TailwindCSS]
  in_context: [Tailwind]
  broader: [CSS]
  requires: [CSS]
- name: Sass
  description: A preprocessor that adds variables and nesting to CSS.
  kind: tool
  aliases: [SCSS, CSS preprocessors]
  in_context: [Sass]
  broader: [CSS]
  requires: [CSS]
- name: CSS layout
  description: Arranging page elements with boxes, rows and grids.
  aliases: [Flexbox, CSS Grid, CSS positioning]
  broader: [CSS]
  requires: [CSS]
- name: JavaScript build tools
  description: Bundling and transforming code for the browser.
  aliases: [esbuild, module bundlers]
  in_context: [Babel, Gulp]
  broader: [Front-end development]
  requires: [JavaScript]
- name: Webpack
  description: A bundler for JavaScript and other web assets.
  kind: tool
  broader: [JavaScript build tools]
  requires: [JavaScript]
- name: Vite
  description: A fast development server and bundler.
  kind: tool
  in_context: [Vite]
  broader: [JavaScript build tools]
  requires: [JavaScript]
- name: npm
  description: The package manager for JavaScript.
  kind: tool
  aliases: [pnpm]
  in_context: [Yarn]
  broader: [JavaScript build tools]
  requires: [JavaScript, Command line]
- name: Web animation
  description: Adding motion to web pages.
  aliases: [CSS animations, CSS transitions, GSAP, Framer Motion]
  broader: [Front-end development]
  requires: [CSS, JavaScript]
- name: Web graphics
  description: Drawing in the browser with canvas and vectors.
  aliases: [HTML5 canvas, SVG, Canvas API]
  broader: [Front-end development]
  requires: [HTML, JavaScript]
- name: D3.js
  description: A JavaScript library for data-driven graphics.
  kind: tool
  aliases: [D3js]
  in_context: [D3]
  broader: [Web graphics, Data visualization]
  requires: [JavaScript]
- name: Browser developer tools
  description: Inspecting and debugging pages inside the browser.
  aliases: [Chrome DevTools, DevTools, Chrome developer tools]
  broader: [Front-end development]
  requires: [HTML, CSS]
- name: Ember.js
  description: A convention-driven JavaScript framework.
  kind: tool
  aliases: [EmberJS]
  in_context: [Ember]
  broader: [Front-end development]
  requires: [JavaScript, HTML]
- name: Cross-browser compatibility
  description: Making pages work alike in every browser.
  aliases: [browser compatibility, cross-browser testing, progressive enhancement]
  broader: [Front-end development]
  requires: [HTML, CSS]
- name: Micro frontends
  description: Splitting a web interface into separately released parts.
  aliases: [microfrontends, module federation]
  broader: [Front-end development]
  requires: [Single-page applications]
- name: WebAssembly
  description: A portable binary format for fast code in browsers.
  kind: tool
  aliases: [WASM]
  broader: [Web development]
  requires: [JavaScript]
- name: Electron framework
  description: A toolkit for desktop apps built with web technology.
  kind: tool
  aliases: [Electron.js, ElectronJS]
  broader: [Web development]
  requires: [JavaScript, HTML]
- name: Node.js
  description: A runtime for JavaScript on servers.
  kind: tool
  aliases: [NodeJS, Node JS]
  in_context: [Node]
  broader: [Back-end development]
  requires: [JavaScript]
- name: Express.js
  description: A minimal web framework for Node.js.
  kind: tool
  aliases: [ExpressJS, Express JS]
  in_context: [express]
  broader: [Node.js]
  requires: [Node.js, HTTP]
- name: NestJS
  description: A structured TypeScript framework for servers.
  kind: tool
  aliases: [Nest.js]
  broader: [Node.js]
  requires: [Node.js, TypeScript]
- name: Django
  description: A full-featured Python web framework.
  kind: tool
  broader: [Back-end development]
  requires: [Python, HTML]
- name: Flask
  description: A lightweight Python web framework.
  kind: tool
  in_context: [Flask]
  broader: [Back-end development]
  requires: [Python, HTTP]
- name: FastAPI
  description: A Python framework for typed web APIs.
  kind: tool
  aliases: [Fast API]
  broader: [Back-end development]
  requires: [Python, REST APIs]
- name: Spring Framework
  description: The leading Java framework for server applications.
  kind: tool
  aliases: [Spring MVC, Spring Security, Java Spring]
  in_context: [Spring]
  broader: [Back-end development]
  requires: [Java, Object-oriented programming]
- name: Spring Boot
  description: A quick way to build standalone Spring services.
  kind: tool
  aliases: [SpringBoot, Spring Cloud]
  broader: [Spring Framework]
  requires: [Java, REST APIs]
- name: ASP.NET
  description: Microsoft's framework for web applications.
  kind: tool
  aliases: [ASP.NET Core, ASP.NET MVC, Active Server Pages]
  broader: [Back-end development]
  requires: [C#, HTML]
- name: Blazor
  description: Microsoft's framework for browser interfaces in C#.
  kind: tool
  broader: [ASP.NET]
  requires: [C#, HTML]
- name: Ruby on Rails
  description: A convention-driven Ruby web framework.
  kind: tool
  in_context: [Rails]
  broader: [Back-end development]
  requires: [Ruby, HTML]
- name: Laravel
  description: A PHP framework for web applications.
  kind: tool
  broader: [Back-end development]
  requires: [PHP]
- name: Session management
  description: Remembering who a visitor is between requests.
  aliases: [cookies and sessions, sessions and cookies]
  broader: [Back-end development]
  requires: [HTTP]
- name: Web services
  description: Programs that offer functions over web protocols.
  aliases: [web APIs]
  broader: [Back-end development]
  requires: [HTTP, Programming]
- name: REST APIs
  description: Web interfaces organized around resources and HTTP methods.
  aliases: [RESTful, RESTful APIs, RESTful services, RESTful web services, REST services, REST web services, representational state transfer]
  in_context: [REST]
  broader: [Web services]
  requires: [HTTP, JSON]
- name: GraphQL
  description: A query language for web APIs.
  kind: tool
  aliases: [Apollo GraphQL]
  broader: [Web services]
  requires: [REST APIs]
- name: gRPC
  description: A fast framework for remote procedure calls.
  kind: tool
  broader: [Web services]
  requires: [Protocol Buffers]
- name: SOAP web services
  description: Exchanging XML messages under formal service contracts.
  aliases: [WSDL, SOAP APIs, WCF]
  in_context: [SOAP]
  broader: [Web services]
  requires: [XML, HTTP]
- name: OpenAPI
  description: A standard for describing web APIs.
  kind: tool
  in_context: [Swagger]
  broader: [Web services]
  requires: [REST APIs]
- name: API gateways
  description: Routing, securing and limiting calls to services.
  aliases: [API management, Apigee]
  broader: [Web services]
  requires: [REST APIs]
- name: Rate limiting
  description: Capping how often clients may call a service.
  aliases: [API throttling]
  in_context: [Rate limiting]
  broader: [API gateways]
  requires: [REST APIs]
- name: WebSockets
  description: Two-way live connections between browser and server.
  kind: tool
  aliases: [web sockets, Socket.IO, server-sent events, SignalR]
  broader: [Web services]
  requires: [HTTP, JavaScript]
- name: Webhooks
  description: Notifying other systems of events through web requests.
  broader: [Web services]
  requires: [REST APIs]
- name: OData
  description: A standard for querying data over REST.
  kind: tool
  broader: [Web services]
  requires: [REST APIs]
- name: Web servers
  description: Software that answers requests for web pages.
  aliases: [application servers]
  broader: [Web development]
  requires: [HTTP]
- name: Nginx
  description: A web server and reverse proxy.
  kind: tool
  broader: [Web servers]
  requires: [HTTP, Linux]
- name: Apache HTTP Server
  description: A long-established open-source web server.
  kind: tool
  aliases: [Apache web server, httpd]
  broader: [Web servers]
  requires: [HTTP]
- name: Apache Tomcat
  description: A server for Java web applications.
  kind: tool
  aliases: [Tomcat]
  broader: [Web servers]
  requires: [Java]
- name: Internet Information Services
  description: Microsoft's web server for Windows.
  kind: tool
  aliases: [IIS]
  broader: [Web servers]
  requires: [Windows Server]
- name: Content management systems
  description: Software for publishing websites without hand-coding.
  aliases: [Sitecore, web content management]
  in_context: [CMS]
  broader: [Web development]
- name: Browser extensions
  description: Small programs that add features to a browser.
  aliases: [Chrome extensions]
  broader: [Web development]
  requires: [JavaScript]
- name: Static site generators
  description: Tools that build websites from files ahead of time.
  aliases: [static site generation, Jamstack, Gatsby.js, GatsbyJS]
  broader: [Web development]
  requires: [HTML, Command line]
- name: Web frameworks
  description: Libraries that give web applications their structure.
  aliases: [web application frameworks, backend frameworks]
  broader: [Web development]
  requires: [Programming, HTML]
- name: E-commerce development
  description: Building and customizing online stores.
  aliases: [ecommerce development, Shopify development, Magento, WooCommerce, Adobe Commerce, Salesforce Commerce Cloud]
  roles: [shopify developer]
  broader: [Web development]
  requires: [Web development]
- name: Website administration
  description: Keeping a website current, working and secure.
  aliases: [website maintenance, web hosting, cPanel, web administration, maintain websites]
  roles: [webmaster, web administrator]
  broader: [Web development]
- name: Web design
  description: Planning the look, layout and navigation of websites.
  aliases: [website design, web page design, web site design, designing websites, webpage design]
  roles: [web designer]
  broader: [Web development]
- name: WordPress
  description: The most widely used website publishing system.
  kind: tool
  roles: [wordpress developer]
  broader: [Content management systems]
- name: Drupal
  description: An open-source system for large content websites.
  kind: tool
  broader: [Content management systems]
- name: Website builders
  description: Visual tools for making sites without code.
  aliases: [Wix, Squarespace, Dreamweaver]
  broader: [Content management systems]
- name: Webflow
  description: A visual tool for building production websites.
  kind: tool
  broader: [Website builders]
- name: Adobe Experience Manager
  description: Adobe's enterprise content management system.
  kind: tool
  in_context: [AEM]
  broader: [Content management systems]
- name: Headless content management
  description: Serving managed content to any front end through APIs.
  aliases: [headless CMS, Contentful, Strapi]
  broader: [Content management systems]
  requires: [REST APIs]
- name: Joomla
  description: An open-source system for publishing websites.
  kind: tool
  broader: [Content management systems]
- name: Payment integration
  description: Connecting applications to online payment services.
  aliases: [payment gateways, Stripe API, payment APIs]
  broader: [Back-end development]
  requires: [REST APIs]
- name: Firebase
  description: Google's hosted back end for web and mobile apps.
  kind: tool
  aliases: [Firestore]
  broader: [Back-end development]
  requires: [Programming]
- name: Web templating
  description: Filling page templates with data.
  aliases: [template engines, templating engines, Jinja, Jinja2, Thymeleaf, Razor Pages]
  broader: [Back-end development]
  requires: [HTML, Programming]
- name: CRUD applications
  description: Programs that create, read, update and delete records.
  aliases: [CRUD, CRUD operations, database-driven websites, dynamic websites, dynamic web pages]
  broader: [Back-end development]
  requires: [Databases, Programming]
- name: Symfony
  description: A component-based PHP web framework.
  kind: tool
  broader: [Back-end development]
  requires: [PHP]
- name: Mobile app development
  description: Building applications for phones and tablets.
  aliases: [mobile development, mobile application development, mobile applications, app development, mobile programming, mobile computing, mobile software, mobile engineering]
  in_context: [mobile apps]
  roles: [mobile developer, mobile engineer, app developer]
  broader: [Computer science]
  requires: [Object-oriented programming]
- name: Android development
  description: Building apps for Google's mobile platform.
  aliases: [Android, Android SDK, AOSP, Android apps]
  roles: [android developer, android engineer]
  broader: [Mobile app development]
  requires: [Object-oriented programming]
- name: iOS development
  description: Building apps for iPhone and iPad.
  aliases: [iOS, iOS SDK, iOS apps, Cocoa Touch]
  roles: [ios developer, ios engineer]
  broader: [Mobile app development]
  requires: [Swift]
- name: SwiftUI
  description: Apple's declarative framework for interfaces.
  kind: tool
  broader: [iOS development]
  requires: [Swift]
- name: UIKit
  description: Apple's classic framework for iOS interfaces.
  kind: tool
  broader: [iOS development]
  requires: [Swift]
- name: Xcode
  description: Apple's development environment.
  kind: tool
  aliases: [CocoaPods, Swift Package Manager]
  broader: [iOS development]
  requires: [Programming]
- name: Jetpack Compose
  description: Android's declarative toolkit for interfaces.
  kind: tool
  aliases: [Android Jetpack]
  broader: [Android development]
  requires: [Kotlin]
- name: Android Studio
  description: Google's development environment for Android.
  kind: tool
  broader: [Android development]
  requires: [Programming]
- name: Cross-platform mobile development
  description: Building one app for several mobile platforms.
  aliases: [cross-platform development]
  broader: [Mobile app development]
  requires: [Object-oriented programming]
- name: React Native
  description: A framework for mobile apps written with React.
  kind: tool
  broader: [Cross-platform mobile development]
  requires: [React]
- name: Flutter
  description: Google's toolkit for cross-platform apps.
  kind: tool
  in_context: [Flutter]
  broader: [Cross-platform mobile development]
  requires: [Dart]
- name: Xamarin
  description: Microsoft's toolkit for mobile apps in C#.
  kind: tool
  aliases: [.NET MAUI]
  broader: [Cross-platform mobile development]
  requires: [C#]
- name: Ionic Framework
  description: A toolkit for mobile apps built with web technology.
  kind: tool
  aliases: [Apache Cordova, PhoneGap, hybrid mobile apps]
  broader: [Cross-platform mobile development]
  requires: [JavaScript, HTML]
- name: Kotlin Multiplatform
  description: Sharing Kotlin code between mobile platforms.
  kind: tool
  broader: [Cross-platform mobile development]
  requires: [Kotlin]
- name: App store publishing
  description: Preparing and releasing apps through mobile stores.
  aliases: [TestFlight, Fastlane, App Store Connect, Google Play Console, app store submission]
  broader: [Mobile app development]
  requires: [Mobile app development]
- name: Mobile data storage
  description: Keeping an app's data on the device.
  aliases: [offline-first, Room database, SwiftData, offline storage]
  broader: [Mobile app development]
  requires: [Mobile app development, Databases]
- name: Push notifications
  description: Sending messages to an app from a server.
  aliases: [Firebase Cloud Messaging]
  in_context: [Push notifications]
  broader: [Mobile app development]
  requires: [Mobile app development]
